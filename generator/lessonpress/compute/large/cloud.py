"""A data set's clouds, drawn with many more points."""

from math import isqrt

import numpy as np

from lessonpress.algorithms.kmeans.steps import Numbers
from lessonpress.compute.large.outcome import Density
from lessonpress.kernel.axes import axes_around
from lessonpress.kernel.data import Data
from lessonpress.kernel.scene import flat
from lessonpress.spec.data_set import DataSet

_SPREADS_SHOWN, _MOST_CELLS = 2.6, 72


class ManyDrawn:
    """Always by NumPy, so that every back end gets the same points. They are not rounded."""

    def __init__(self, spec: DataSet, count: int) -> None:
        self._clouds = clouds = spec.clouds or []
        counts = np.array([cloud.count for cloud in clouds])
        self.origin: Numbers = np.average([cloud.centre for cloud in clouds], 0, counts)
        self.rows = np.random.RandomState(spec.seed).standard_normal((count, len(spec.columns)))
        """Each is measured from the origin, which keeps its digits in float32."""
        ends = counts.cumsum() * count // counts.sum()
        for cloud, rows in zip(clouds, np.split(self.rows, ends), strict=False):
            rows *= cloud.spread
            rows += cloud.centre - self.origin

    def density(self, data: Data) -> Density:
        """Of the first two columns. The few points beyond its axes are left out."""
        corners = (
            flat((np.array(cloud.centre) + side * np.array(cloud.spread)).tolist())
            for cloud in self._clouds
            for side in (-_SPREADS_SHOWN, _SPREADS_SHOWN)
        )
        axes = axes_around(data.labels, corners)
        side = min(12 + isqrt(len(self.rows)) // 8, _MOST_CELLS)  # Smaller cells would be speckled.
        cells = np.zeros(len(self.rows), int)
        for axis, column, origin in reversed([*zip(axes, self.rows.T, self.origin, strict=False)]):
            along = (column - (axis.low - origin)) * (side / (axis.high - axis.low)) + 1
            cells = cells * (side + 2) + along.clip(0, side + 1).astype(int)
        counts = np.bincount(cells, minlength=(side + 2) ** 2).reshape(side + 2, -1)[:, 1:-1]
        return Density(*axes, (counts[1:-1] if len(self.origin) > 1 else counts[:1]).tolist())
