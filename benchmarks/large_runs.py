"""Times 15 rounds of k-means, side by side, with the memory that each way takes.

Each way has a process of its own, starts from the same NumPy array and ends with its centres in
another, so a GPU's time includes the copy to it. Imports and one warm-up are not timed.
"""

import resource
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import numpy as np
import torch
from sklearn.cluster import KMeans

from lessonpress.compute.large.back_end import back_end
from lessonpress.compute.large.boxes import Boxes
from lessonpress.compute.large.running import rounds_of

ROUNDS, REPEATS, TOLERANCE = 15, 7, 1e-9
Way = Callable[[np.ndarray, np.ndarray], np.ndarray]
CASES = {
    "1,000,000 points, 2 columns, k = 4": (1_000_000, 2, 4),
    "4,000,000 points, 2 columns, k = 4": (4_000_000, 2, 4),
    "1,000,000 points, 2 columns, k = 26": (1_000_000, 2, 26),
    "1,000,000 points, 10 columns, k = 4": (1_000_000, 10, 4),
}


def numpy_loop(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    for _ in range(ROUNDS):
        groups = ((points[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
        centres = np.stack([points[groups == each].mean(axis=0) for each in range(len(centres))])
    return centres


def cdist_loop(device: str, rows: np.ndarray, start: np.ndarray) -> np.ndarray:
    points, centres = torch.asarray(rows, device=device), torch.asarray(start, device=device)
    for _ in range(ROUNDS):
        groups = torch.cdist(points, centres).argmin(dim=1)
        centres = torch.stack([points[groups == each].mean(dim=0) for each in range(len(start))])
    return centres.cpu().numpy()


def scikit_learn(points: np.ndarray, start: np.ndarray) -> np.ndarray:
    return KMeans(len(start), init=start, max_iter=ROUNDS, tol=0).fit(points).cluster_centers_


def lessonpress(device: str | None, points: np.ndarray, start: np.ndarray) -> np.ndarray:
    """It also finds each round's inertia, and how many points switched."""
    settings = {"centres": start, "weights": [1] * points.shape[1], "rounds": ROUNDS}
    rounds = list(rounds_of(Boxes(points, back_end(device)), np.zeros(points.shape[1]), settings))
    assert rounds[-1].switched, "it settled early, and so did less work than the plain loops"
    return np.array(rounds[-1].centres)


def overlapping_clouds(count: int, columns: int) -> np.ndarray:
    """Their points are in no order. It is made in place, so that it leaves no peak in memory."""
    dice = np.random.RandomState(1)
    points = dice.standard_normal((count, columns))
    for cloud in range(5):
        points[cloud::5] += dice.uniform(-2, 2, columns)
    return points


def measure(way: Way, on_gpu: bool, count: int, columns: int, k: int) -> tuple:
    """Milliseconds for each repeat, the peak in megabytes beyond the points, and the centres."""
    points = overlapping_clouds(count, columns)
    start = points[:k].copy()
    way(points[:50_000] * 1, start)
    before, times = peak(on_gpu), []
    while len(times) < REPEATS and sum(times) < 8000:
        began = time.perf_counter()
        centres = way(points, start)
        times.append(1000 * (time.perf_counter() - began))
    return times, (peak(on_gpu) - before * (not on_gpu)) / 1e6, centres


def peak(on_gpu: bool) -> int:
    if on_gpu:
        return torch.cuda.max_memory_allocated()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (sys.platform == "darwin" or 1024)


def main() -> None:
    ways: dict[str, Way] = {
        "A plain NumPy loop": numpy_loop,
        "A `torch.cdist` loop": partial(cdist_loop, "cpu"),
        "scikit-learn": scikit_learn,
        "Lessonpress": partial(lessonpress, None),
        "Lessonpress, `--device cpu`": partial(lessonpress, "cpu"),
    }
    if torch.cuda.is_available():
        ways["A `torch.cdist` loop, on cuda"] = partial(cdist_loop, "cuda")
        ways["Lessonpress, `--device cuda`"] = partial(lessonpress, "cuda")
        print(torch.cuda.get_device_name())
    print(f"NumPy {np.__version__}, torch {torch.__version__}, {torch.get_num_threads()} threads")
    for title, case in CASES.items():
        print(f"\n| {title} | Median (slowest), ms | Extra memory, MB | Centres differ by |")
        print("|---|---|---|---|")
        expected = None
        for name, way in ways.items():
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                times, memory, centres = pool.submit(measure, way, "cuda" in name, *case).result()
            expected = centres if expected is None else expected
            gap, middle = np.abs(centres - expected).max(), statistics.median(times)
            cells = f"{middle:,.1f} ({max(times):,.1f}) | {memory:,.0f} | {gap:.0e}"
            print(f"| {name} | {cells} |", flush=True)
            assert gap < TOLERANCE, f"{name} disagrees with the plain NumPy loop"


if __name__ == "__main__":
    main()
