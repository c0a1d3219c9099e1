import gc
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from models.arrays import mapped


def test_two_threads_can_map_arrays_while_garbage_is_collected(tmp_path):
    np.save(path := tmp_path / "array.npy", np.arange(4))

    def total(depth):
        """Python's fault shows only between threads at different depths."""
        return total(depth - 1) if depth else sum(int(mapped(path).sum()) for _ in range(30))

    def let_the_other_run(*_):
        time.sleep(1e-5)

    thresholds = gc.get_threshold()
    gc.callbacks.append(let_the_other_run)
    gc.set_threshold(5, 10**6, 10**6)
    try:
        with ThreadPoolExecutor(2) as pool:
            assert list(pool.map(total, (0, 7))) == [180, 180]
    finally:
        gc.set_threshold(*thresholds)
        gc.callbacks.remove(let_the_other_run)
