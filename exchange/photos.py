"""From whatever a phone uploads to a small, upright JPEG with no metadata."""

import threading
from io import BytesIO
from typing import IO

from django.utils.translation import gettext as _
from PIL import Image, ImageOps, UnidentifiedImageError

from . import limits

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
# Decoding is what takes memory, so few may do it at once.
_decoding = threading.Semaphore(2)


class BadPhoto(Exception):
    pass


def tidy_photo(file: IO[bytes], size: int) -> bytes:
    if size > limits.PHOTO_BYTES:
        raise BadPhoto(_("That photo is larger than %(most)d MB.") % {"most": limits.PHOTO_BYTES // 10**6})
    head = file.read(12)
    file.seek(0)
    if head[4:8] == b"ftyp" and head[8:] in _HEIF_BRANDS:
        raise BadPhoto(
            _("That photo is in HEIC format, which cannot be read here. Send a JPEG, or a screenshot of it.")
        )
    try:
        with _decoding, Image.open(file, formats=_FORMATS) as image:
            return _shrunk(image)
    except UnidentifiedImageError:
        raise BadPhoto(_("That file is not a picture. Send a JPEG, PNG, WebP or GIF.")) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BadPhoto(_("That picture has too many pixels. Send a smaller one.")) from None
    except (OSError, SyntaxError, ValueError):
        raise BadPhoto(_("That photo is damaged or was cut short. Try sending it again.")) from None


def _shrunk(image: Image.Image) -> bytes:
    # Phones label a JPEG with a depth map in it MPO.
    most = limits.PHOTO_PIXELS if image.format in ("JPEG", "MPO") else limits.PHOTO_PIXELS_NOT_JPEG
    if image.width * image.height > most:
        raise Image.DecompressionBombError
    box = (limits.PHOTO_SIDE, limits.PHOTO_SIDE)
    # Before turning it upright, which would decode it at full size.
    image.draft("RGB", box)
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    upright.thumbnail(box)
    # A new image, because saving the old one would carry its comment along.
    clean = Image.new("RGB", upright.size, "white")
    clean.paste(upright, mask=upright)
    jpeg = BytesIO()
    clean.save(jpeg, "JPEG", quality=82)
    return jpeg.getvalue()
