"""The picture of a learning curve."""

from collections.abc import Sequence
from typing import BinaryIO

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from cribbage_qt.rl.evaluation import CurvePoint


def draw(results: Sequence[CurvePoint], opponent: str, file: BinaryIO) -> None:
    steps, wins = [result.steps for result in results], [result.wins for result in results]
    lows = [max(result.wins - result.wins_margin, 0) for result in results]
    highs = [min(result.wins + result.wins_margin, 1) for result in results]
    figure = Figure(figsize=(8, 4), dpi=110, layout="constrained")
    axes = figure.subplots()
    axes.axhline(0.5, color="grey", linestyle="--", linewidth=1)
    axes.plot(steps, wins, marker="o", markersize=4, label="Games won")
    axes.fill_between(steps, lows, highs, alpha=0.2, label="95% interval")
    axes.set_title(f"The learner against {opponent}", parse_math=False)
    axes.set_xlabel("Steps of training")
    axes.set_xlim(left=0)
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(file, format="png")
