"""Charts. Each is a run of one step, so that figures, steppers and versions all serve it."""

from lessonpress.algorithms.chart import settings, views
from lessonpress.kernel.algorithm import Algorithm

ALGORITHM = Algorithm(
    settings=settings.SETTINGS,
    words={"point": "value"},
    complete=settings.complete,
    steps=views.steps,
    facts=lambda run: {},
    picture=views.picture,
    frame=views.frame,
    tables={"values": views.table},
    trace=views.table,
)
