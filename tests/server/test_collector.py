import subprocess
import sys

# In a process of its own, because the collector takes over the interpreter's.
PHONES_COME_AND_GO = """
import gc
from partygame.collector import Collector

sockets = []
collector = Collector(lambda: len(sockets))

def full_collections_in_a_while():
    before = gc.get_stats()[2]["collections"]
    for _turn in range(40):
        collector.take_a_turn()
    return gc.get_stats()[2]["collections"] - before

for _phone in range(500):
    sockets.append([[] for _block in range(500)])
    sockets[-1].append(sockets[-1])
print(full_collections_in_a_while())
sockets.clear()
print(full_collections_in_a_while(), gc.collect())
"""


def test_phones_that_arrive_stall_nobody_and_those_that_left_are_freed():
    printed = subprocess.run([sys.executable, "-c", PHONES_COME_AND_GO], capture_output=True, text=True, check=True)
    after_arriving, after_leaving, garbage_left = map(int, printed.stdout.split())
    assert (after_arriving, after_leaving, garbage_left) == (0, 1, 0)
