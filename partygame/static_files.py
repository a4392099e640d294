"""Collecting and compressing static files, once for each set of them."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from servestatic.compress import Compressor

_NEVER_LOADED = ["htmx-4*", "htmax-4*", "htmx-2.js", "ext", "i18n"]


def collected() -> Path:
    root = Path(settings.STATIC_ROOT)
    if root.is_dir():
        return root
    root.parent.mkdir(exist_ok=True)
    # Made aside and moved into place, so that neither a kill nor a second process can leave half a set.
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        fresh, compressor = Path(scratch) / "static", Compressor(use_brotli=False, use_zstd=False, quiet=True)
        for finder in get_finders():
            for name, storage in finder.list(_NEVER_LOADED):
                (fresh / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(storage.path(name), fresh / name)
                if compressor.should_compress(name):
                    list(compressor.compress(str(fresh / name)))
        with contextlib.suppress(OSError):
            fresh.rename(root)
    return root
