"""Gives each guest's devices and secrets a keyring, so that every cookie and link opens what it did before."""

from typing import Any

from django.db import migrations, models
from django.utils import timezone

from exchange.models import new_link_secret


def hand_out_keyrings(apps: Any, schema_editor: Any) -> None:
    names = ("Party", "Guest", "Keyring", "Device", "Parcel", "Delivery", "ScreenPass")
    parties, guests, keyrings, devices, parcels, deliveries, passes = (
        apps.get_model("exchange", name).objects for name in names
    )
    for party in parties.all():
        passes.create(party=party, secret_hash="", opened_at=party.created_at)
        signed_in = devices.filter(party=party, admitted=True)
        with_phones = set(signed_in.values_list("guest", flat=True))
        authors = set(parcels.filter(party=party).values_list("entered_by", flat=True))
        senders = set(deliveries.filter(game__party=party).values_list("sender", flat=True))
        hosts = list(
            guests.filter(party=party, is_host=True, removed=False).order_by("pk").values_list("pk", flat=True)
        )
        for guest in guests.filter(party=party):
            released_link = str(guest.link_number)
            had_a_phone = guest.pk in with_phones or guest.pk in authors or guest.link_number
            # A phone that opened another guest's link left no trace, and its guest may still have their own.
            may_have_had_one = not guest.played_by_id and (guest.address or guest.pk in senders)
            if had_a_phone or may_have_had_one:
                keyring = keyrings.create(guest=guest, link_secret=released_link)
                guest.link_secret, guest.address_entered_with = new_link_secret(), keyring
                signed_in.filter(guest=guest).update(keyring=keyring)
                parcels.filter(entered_by=guest).update(entered_with=keyring)
            else:
                # Who added a guest was not stored. Most likely it was whoever plays for them, unless that is a host.
                guest.link_secret = released_link
                guest.guardian_id = None if guest.played_by_id in hosts else guest.played_by_id
            guest.save()
            minders = [] if had_a_phone else [guest.played_by_id, *hosts]
            told = next((minder for minder in minders if minder in with_phones), guest.pk)
            parcels.filter(giver=guest).update(number_told_to=told)
    # PostgreSQL alters no table while checks on it are pending.
    schema_editor.connection.check_constraints()


def _id() -> tuple[str, Any]:
    return "id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


def _count() -> Any:
    return models.PositiveIntegerField(default=0)


def _link_secret() -> Any:
    return models.CharField(default=new_link_secret, max_length=32)


def _optional(to: str) -> Any:
    return models.ForeignKey(to, null=True, on_delete=models.SET_NULL, related_name="+")


class Migration(migrations.Migration):
    dependencies = [("exchange", "0001_initial")]

    operations = [
        migrations.CreateModel(
            "Keyring",
            [
                _id(),
                ("guest", models.ForeignKey("exchange.guest", on_delete=models.CASCADE, related_name="keyrings")),
                ("link_secret", _link_secret()),
                ("handed_out_at_version", _count()),
                ("moved_at_version", _count()),
                ("noticed_at_version", _count()),
            ],
        ),
        migrations.CreateModel(
            "ScreenPass",
            [
                _id(),
                ("party", models.ForeignKey("exchange.party", on_delete=models.CASCADE, related_name="screen_passes")),
                ("secret_hash", models.CharField(blank=True, max_length=64)),
                ("number", _count()),
                ("opened_at", models.DateTimeField(default=timezone.now)),
            ],
        ),
        migrations.AddField("party", "host_sightings", _count()),
        migrations.AddField("party", "planned_seats", _count()),
        migrations.AddField("game", "started_at_version", _count()),
        migrations.AddField("guest", "guardian", _optional("exchange.guest")),
        migrations.AddField("guest", "link_secret", _link_secret()),
        migrations.AddField("guest", "address_entered_with", _optional("exchange.keyring")),
        migrations.AddField("guest", "entering_gift", models.BooleanField(default=False)),
        migrations.AddField("parcel", "entered_with", _optional("exchange.keyring")),
        migrations.AddField("parcel", "confirmed_move", _count()),
        migrations.AddField("parcel", "number_told_to", _optional("exchange.guest")),
        migrations.AddField("delivery", "confirmed_move", _count()),
        migrations.AddField(
            "device",
            "keyring",
            models.ForeignKey("exchange.keyring", null=True, on_delete=models.CASCADE, related_name="devices"),
        ),
        migrations.RunPython(hand_out_keyrings),
        migrations.RemoveConstraint("device", "one_device_per_secret"),
        migrations.AddConstraint(
            "device", models.UniqueConstraint(fields=("party", "secret_hash", "keyring"), name="one_row_per_keyring")
        ),
        migrations.RemoveField("device", "admitted"),
        migrations.RemoveField("guest", "link_number"),
    ]
