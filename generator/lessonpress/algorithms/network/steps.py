"""Training, as torch does it. The stepper shows students the paragraph around the `yield`."""

from collections.abc import Generator
from typing import Any

from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Settings

Step = dict[str, Any]
KEPT = (0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)
"""The epochs that become steps, besides the last."""
OUT_OF_CONTROL = 1e6


def steps(data: Data, settings: Settings) -> Generator[Step, None, None]:
    import torch
    from torch.nn.functional import linear

    def layer(rows: list[list[float]]) -> Any:
        """A row for each unit: its weights, and then its bias."""
        return torch.tensor(rows, dtype=torch.float64, requires_grad=True)

    *hidden, output = settings["weights"]
    layers = [layer(hidden), layer([output])] if hidden else [layer([output])]
    bend = torch.relu if settings["activation"] == "ReLU" else torch.clone
    inputs = torch.tensor(data.rows, dtype=torch.float64)
    targets = torch.tensor(settings["targets"], dtype=torch.float64)
    rate, epochs = settings["rate"], settings["epochs"]

    def predict(values: Any) -> Any:
        for units in layers[:-1]:
            values = bend(linear(values, units[:, :-1], units[:, -1]))
        return linear(values, layers[-1][:, :-1], layers[-1][:, -1])[:, 0]

    def state(epoch: int, loss: Any) -> Step:
        weights = [row for units in layers for row in units.tolist()]
        gradients = [row for units in layers for row in units.grad.tolist()]
        return {"epoch": epoch, "loss": loss.item(), "weights": weights, "gradients": gradients}

    for epoch in range(epochs + 1):
        loss = ((predict(inputs) - targets) ** 2).mean()
        loss.backward()  # Autograd finds every gradient.
        last = epoch == epochs or loss > OUT_OF_CONTROL
        if last or epoch in KEPT:
            yield state(epoch, loss)
        if last:
            return
        with torch.no_grad():  # Every weight steps downhill.
            for weights in layers:
                weights -= rate * weights.grad
                weights.grad = None
