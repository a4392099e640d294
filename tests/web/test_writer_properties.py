"""Whatever a host and guests do, the record replays to the stored state and every page can be drawn."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from exchange.party.facts import latest
from exchange.presets import PRESETS

from ..support.driver import step
from ..support.stored import assert_record_replays_to_stored_state, stored
from ..support.visitors import Party


def meddle(party, rng):
    facts, host = stored(party), party.host
    seat, guest = (
        rng.randint(1, len(facts.roster.seats)),
        rng.choice([g for g in facts.roster.guests.values() if g.name]),
    )
    other = rng.choice(list(facts.roster.guests))
    attempts = [
        *[("undo", {"mark": facts.flow.undo_mark})] * 6,
        *[("interrupt", {"verb": verb, "subject": seat}) for verb in ("leave", "away", "away", "back", "back")],
        *[("add-guests", {"names": f"Late {party.version}"})] * 2,
        ("interrupt", {"verb": "join", "subject": guest.pk}),
        ("interrupt", {"verb": "finish"}) if rng.random() < 0.3 else ("resume", {}),
        (rng.choice(["remove", "readmit"]), {"guest": guest.pk}),
        (rng.choice(["share-seat", "played-by"]), {"guest": guest.pk, "other": other}),
        ("pace", {"real": rng.choice(["on", ""]), "automatic": "on", "turn_seconds": 15}),
    ]
    action, fields = rng.choice(attempts)
    assert host.attempt(action, **fields).status_code in (200, 409)


@settings(max_examples=14)
@given(st.sampled_from(sorted(PRESETS)), st.sampled_from(["room", "hybrid", "remote"]), st.integers())
def test_the_record_always_replays_to_the_stored_state(preset, venue, seed):
    rng = random.Random(seed)
    party = Party(preset, guests=4, venue=venue, remote=(2, 3)).start()
    for turn in range(45):
        if rng.random() < 0.35:
            meddle(party, rng)
        else:
            step(party, rng, by_guests=False)
        if turn % 9 == 0:
            latest.forget(party.code)
        assert_record_replays_to_stored_state(party)
        assert rng.choice(party.guests).get("poll/phone").status_code in (200, 403)
        assert party.host.get(rng.choice(["poll/table", "poll/screen", "recap/", "sheet/parcels"])).is_success
    assert party.shown_holdings() == party.replayed()["holding"]
