"""The array library and the device that a large run is computed with."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lessonpress.algorithms.kmeans.steps import Numbers
from lessonpress.problems import UsageError

_WITHOUT = "or leave out --device to use NumPy"
_FOR_A_GPU = 4096, 2**24


@dataclass(frozen=True)
class BackEnd:
    xp: Any
    """Its array API namespace."""
    device: str
    library: str
    processor: str
    precision: str = "float64"
    box: int = 256
    """How many neighbouring points are given a centre together, where they can be."""
    cells: int = 2**17
    """How many numbers to work on at once, so that they stay in a CPU's cache."""

    def put(self, values: Numbers) -> Any:
        return self.xp.asarray(values, dtype=getattr(self.xp, self.precision), device=self.device)

    def fetch(self, array: Any) -> Any:
        return np.from_dlpack(self.xp.asarray(array, device="cpu"))


def back_end(device: str | None) -> BackEnd:
    """With no device, NumPy. Raises UsageError if this computer lacks the one that is named."""
    if device is None:
        return BackEnd(np, "cpu", f"NumPy {np.__version__}", "CPU")
    try:
        import torch
        from array_api_compat import torch as xp
    except ImportError as error:
        hint = f"Install Lessonpress with its torch extra (pip install '.[torch]'), {_WITHOUT}."
        fact = f"--device {device} needs {error.name}, which is not installed"
        raise UsageError(f"{fact}. {hint}") from None
    library = f"torch {torch.__version__}"
    if device == "cpu":
        return BackEnd(xp, device, library, "CPU", cells=2**19)
    if not getattr(torch, device).is_available():
        fact = f"{library} finds no {device.upper()} device on this computer"
        raise UsageError(f"{fact}. Use --device cpu, {_WITHOUT}.")
    if device == "mps":  # Apple's GPUs have no float64.
        return BackEnd(xp, device, library, "Apple GPU", "float32", *_FOR_A_GPU)
    return BackEnd(xp, device, library, torch.cuda.get_device_name(), "float64", *_FOR_A_GPU)
