"""A small neural network, trained by torch's autograd."""

from lessonpress.algorithms.network import facts, frames, pictures, settings, tables
from lessonpress.algorithms.network.steps import steps
from lessonpress.algorithms.network.wiring import wiring
from lessonpress.algorithms.network.working import working
from lessonpress.kernel.algorithm import Algorithm

ALGORITHM = Algorithm(
    needs_torch=True,
    settings=settings.SETTINGS,
    words={"loss": "loss", "gradient": "gradient", "epoch": "epoch"},
    complete=settings.complete,
    steps=steps,
    step_names=facts.step_names,
    facts=facts.facts,
    outcome=frames.outcome,
    frame=frames.frame,
    picture=pictures.regions,
    pictures={"regions": pictures.regions, "loss": pictures.loss, "wiring": wiring},
    tables={
        "outputs": tables.outputs,
        "units": tables.units,
        "weights": tables.weights,
        "gradients": tables.gradients,
        "trace": tables.trace,
    },
    trace=tables.trace,
    working=working,
    mistakes=settings.MISTAKES,
)
