"""What each statistic is called on a page."""

from lessonpress.kernel.words import tell


def statistic_name(function: str) -> str:
    return {
        "count": tell("Count"),
        "sum": tell("Total"),
        "min": tell("Minimum"),
        "max": tell("Maximum"),
        "mean": tell("Mean"),
        "median": tell("Median"),
        "mode": tell("Mode"),
        "range": tell("Range"),
        "lower_quartile": tell("Lower quartile"),
        "upper_quartile": tell("Upper quartile"),
        "quartiles": tell("Quartiles"),
        "iqr": tell("Interquartile range"),
        "population_sd": tell("Standard deviation (population)"),
        "sample_sd": tell("Standard deviation (sample)"),
        "proportion": tell("Proportion"),
        "percentage": tell("Percentage"),
        "correlation": tell("Correlation, r"),
        "best_fit": tell("Line of best fit"),
        "slope": tell("Slope"),
        "intercept": tell("Intercept"),
    }[function]
