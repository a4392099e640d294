"""The nouns, as they are stored. Only exchange.party changes them, through its writer."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from . import limits


class Venue(models.TextChoices):
    ROOM = "room", _("Everyone is in the room")
    HYBRID = "hybrid", _("Some in the room, some on a call")
    REMOTE = "remote", _("Everyone is on a call")


class Party(models.Model):
    code = models.CharField(max_length=12, unique=True)
    # Every stored change raises it.
    version = models.PositiveIntegerField(default=0)
    # The version at which guests, devices, seats, parcels or deliveries last changed.
    roster_version = models.PositiveIntegerField(default=0)
    current = models.OneToOneField("Game", null=True, on_delete=models.SET_NULL, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    title = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    venue = models.CharField(max_length=10, choices=Venue, default=Venue.ROOM)
    starts_at = models.DateTimeField(null=True, blank=True)
    time_zone = models.CharField(max_length=64, default="UTC")
    place = models.CharField(max_length=limits.NOTE_LENGTH, blank=True)
    call_link = models.URLField(max_length=limits.LINK_LENGTH, blank=True)
    theme = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    price_cap = models.DecimalField(max_digits=10, decimal_places=2, null=True, blank=True)
    currency = models.CharField(max_length=limits.CURRENCY_LENGTH, blank=True)

    # The origin that the QR code holds. Blank means the server's best.
    address = models.CharField(max_length=300, blank=True)
    door_locked = models.BooleanField(default=False)
    reactions = models.BooleanField(default=True)
    paused = models.BooleanField(default=False)
    # No host has been connected for a while, so guests may do what waits for one.
    unattended = models.BooleanField(default=False)
    demo = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return self.code


class Game(models.Model):
    party = models.ForeignKey(Party, on_delete=models.CASCADE, related_name="games")
    number = models.PositiveIntegerField()
    preset = models.CharField(max_length=40)
    kind = models.CharField(max_length=20)
    options = models.JSONField(default=dict)
    customs = models.JSONField(default=dict)
    flow = models.JSONField(default=dict)
    # The rest is empty while the game is in its lobby.
    setup = models.JSONField(default=dict)
    seats_at_start = models.PositiveIntegerField(default=0)
    # Parcel ids, by gift number.
    gifts = models.JSONField(default=list)
    snapshot = models.JSONField(null=True)
    trades = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "number"], name="one_game_per_number")]

    def __str__(self) -> str:
        return f"game {self.number}"


class PlayedMove(models.Model):
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    text = models.CharField(max_length=100)
    events = models.JSONField()
    before = models.JSONField()
    # Set off by the move before it, and undone with it.
    automatic = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_per_number")]

    def __str__(self) -> str:
        return self.text


class Guest(models.Model):
    party = models.ForeignKey(Party, on_delete=models.CASCADE, related_name="guests")
    # Blank only for a host who has not taken a seat.
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    position = models.PositiveIntegerField(default=0)
    is_host = models.BooleanField(default=False)
    plays = models.BooleanField(default=True)
    remote = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    bot = models.BooleanField(default=False)
    keeps_table = models.BooleanField(default=False)
    needs_spare = models.BooleanField(default=False)
    shares_seat_with = models.ForeignKey("self", null=True, on_delete=models.SET_NULL, related_name="+")
    played_by = models.ForeignKey("self", null=True, on_delete=models.SET_NULL, related_name="+")
    # Signed into the personal link; raising it revokes the link.
    link_number = models.PositiveIntegerField(default=0)
    address = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"guest {self.pk}"


class Device(models.Model):
    party = models.ForeignKey(Party, on_delete=models.CASCADE, related_name="devices", db_index=False)
    secret_hash = models.CharField(max_length=64, db_index=True)
    guest = models.ForeignKey(Guest, on_delete=models.CASCADE, related_name="devices")
    # False while it only asks for the guest's seat.
    admitted = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "secret_hash"], name="one_device_per_secret")]

    def __str__(self) -> str:
        return f"device {self.pk}"


class Seat(models.Model):
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveIntegerField()
    guests = models.ManyToManyField(Guest, related_name="seats")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_per_number")]

    def __str__(self) -> str:
        return f"seat {self.number}"


class Photo(models.Model):
    """Kept in the database, so that one backup, and one deletion, covers everything."""

    key = models.CharField(max_length=32, primary_key=True)
    party = models.ForeignKey(Party, on_delete=models.CASCADE, related_name="photos")
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return "photo"


class Parcel(models.Model):
    party = models.ForeignKey(Party, on_delete=models.CASCADE, related_name="parcels")
    giver = models.ForeignKey(Guest, null=True, on_delete=models.SET_NULL, related_name="+")
    # Null for the blank parcels that a game makes for itself.
    entered_by = models.ForeignKey(Guest, null=True, on_delete=models.SET_NULL, related_name="+")
    spare = models.BooleanField(default=False)
    # It belongs to an earlier game.
    spent = models.BooleanField(default=False)
    paper = models.PositiveSmallIntegerField(default=0)
    wrapping = models.ForeignKey(Photo, null=True, on_delete=models.SET_NULL, related_name="+")
    name = models.CharField(max_length=limits.GIFT_NAME_LENGTH, blank=True)
    photo = models.ForeignKey(Photo, null=True, on_delete=models.SET_NULL, related_name="+")
    link = models.URLField(max_length=limits.LINK_LENGTH, blank=True)
    note = models.CharField(max_length=limits.NOTE_LENGTH, blank=True)
    naming_skipped = models.BooleanField(default=False)
    wrapping_hidden = models.BooleanField(default=False)
    photo_hidden = models.BooleanField(default=False)
    text_hidden = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"parcel {self.pk}"


class Delivery(models.Model):
    """A real parcel that is not where its winner is."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="deliveries")
    gift = models.PositiveIntegerField()
    parcel = models.ForeignKey(Parcel, on_delete=models.CASCADE, related_name="+")
    sender = models.ForeignKey(Guest, on_delete=models.CASCADE, related_name="+")
    winner = models.ForeignKey(Guest, on_delete=models.CASCADE, related_name="+")
    sent = models.BooleanField(default=False)
    received = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"delivery {self.pk}"
