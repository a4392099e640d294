import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from ..support.driver import assert_ended_well, play_out
from ..support.pictures import picture, upload
from ..support.servers import QUICK, Server
from ..support.sockets import OpenPage
from ..support.visitors import Party
from ..support.waiting import eventually


def assert_refused_then_played(party, break_it, mend_it):
    tap = party[2].buttons()[0]
    with OpenPage(party[3]) as phone:
        break_it()
        refusal = party[2].send(tap)
        assert (refusal.status_code, "Nothing is lost" in refusal.json()["message"]) == (503, True)
        mend_it()
        phone.reaches(party[2].send(tap).json()["stored"])
    assert party.record()["moves"] == ["1 roll 1", "2 roll 1"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's file sizes")
def test_a_full_disk_refuses_the_move_and_play_resumes_when_there_is_room(tmp_path):
    with Server(tmp_path) as server:
        party = Party(url=server.url).start(real="on").play("1 roll 1")
        process, unlimited = psutil.Process(server.process.pid), psutil.RLIM_INFINITY
        assert_refused_then_played(
            party,
            # The system then fails every write to the database, as it does on a full disk.
            lambda: process.rlimit(psutil.RLIMIT_FSIZE, (4096, unlimited)),
            lambda: process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited)),
        )


def test_a_database_that_is_down_refuses_the_move_and_play_resumes_when_it_is_back(tmp_path, postgres):
    with Server(tmp_path, DATABASE_URL=postgres.new_database()) as server:
        party = Party(url=server.url).start(real="on").play("1 roll 1")

        def stop():
            postgres.kill()
            assert party.host.get("/healthz").status_code == 503

        assert_refused_then_played(party, stop, postgres.start)
        assert party.host.get("/healthz").status_code == 200


def with_a_photo(server):
    party = Party(url=server.url).start(real="on").play("1 roll 6", "2 roll 5")
    party[1].do("name-gift", gift=1, name="lamp", files=upload(picture()))
    path = re.search(r'src="([^"]+/photo/[^"]+)', party[2].html())[1]
    return party, path, party[2].get(path).content, party.host.link()


def assert_restored(server, party, path, photo, link):
    for visitor in (party.host, *party.guests):
        visitor.client.base_url = server.url
    party.url = server.url
    assert party[2].get(path).content == photo
    assert party.stranger().open_link(link).url.path.endswith("/host/")
    assert_ended_well(play_out(party))


def test_a_backup_of_a_running_laptop_restores_moves_photos_and_links(tmp_path):
    with Server(tmp_path / "old") as old:
        saved = with_a_photo(old)
        assert old.manage("backup", tmp_path / "new" / "data").returncode == 0
        assert "failed" in old.manage("backup", tmp_path / "new" / "data").stderr
    with Server(tmp_path / "new") as new:
        assert_restored(new, *saved)


def test_a_dump_of_postgresql_restores_moves_photos_and_links(tmp_path, postgres):
    first, second, dump = postgres.new_database(), postgres.new_database(), tmp_path / "parties.dump"
    with Server(tmp_path, DATABASE_URL=first) as old:
        saved = with_a_photo(old)
        subprocess.run([postgres.programs / "pg_dump", "--format=custom", "--file", dump, first], check=True)
    subprocess.run([postgres.programs / "pg_restore", "--clean", "--if-exists", "--dbname", second, dump], check=True)
    with Server(tmp_path, DATABASE_URL=second) as new:
        assert_restored(new, *saved)


def test_old_parties_expire_with_no_cron_job(tmp_path):
    with Server(tmp_path, durations=QUICK | {"expiry_check": 0.2}) as server:
        old, recent = Party(guests=0, url=server.url), Party(guests=0, url=server.url)
        with closing(sqlite3.connect(tmp_path / "data" / "parties.sqlite3", timeout=30)) as database, database:
            database.execute("UPDATE exchange_party SET changed_at = '2020-01-01' WHERE code = ?", [old.code])
        eventually(lambda: old.host.get("host/").status_code == 404)
        assert recent.host.get("host/").status_code == 200
