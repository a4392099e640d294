"""A party's code opens its big screen, so it stays out of the logs."""

import logging
import re

_CODE_IN_A_PATH = re.compile(r"/(p|j|tv)/[a-z0-9]+(/photo/[\w-]+)?", re.IGNORECASE)


class WithoutCodes(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _CODE_IN_A_PATH.sub(r"/\1/…", record.getMessage()), None
        return True
