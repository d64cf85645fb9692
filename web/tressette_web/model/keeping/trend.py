"""A long series of figures, kept as little as a chart and a comparison need."""

from dataclasses import dataclass, field

PLOT_POINTS = 24
#: The fewest figures whose mean is worth setting beside another, and the most that are "lately".
FEWEST_COMPARED, MOST_COMPARED = 10, 50


@dataclass
class Trend:
    count: int = 0
    width: int = 1  # figures to a stretch: it doubles whenever there would be too many
    sums: list[float] = field(default_factory=list)  # of each stretch
    first: list[float] = field(default_factory=list)
    last: list[float] = field(default_factory=list)
    since: int = 0  # the times of the first figure and the last
    until: int = 0

    def add(self, figure: float, time: int) -> None:
        if self.count == self.width * PLOT_POINTS:
            self.sums = [sum(self.sums[index : index + 2]) for index in range(0, PLOT_POINTS, 2)]
            self.width *= 2
        if self.count % self.width == 0:
            self.sums.append(0)
        self.sums[-1] = round(self.sums[-1] + figure, 2)
        if self.count < MOST_COMPARED:
            self.first.append(figure)
        self.last = [*self.last[1 - MOST_COMPARED :], figure]
        self.since, self.until = self.since if self.count else time, time
        self.count += 1

    @property
    def mean(self) -> float:
        return sum(self.sums) / self.count

    @property
    def plot(self) -> list[float]:
        """The mean of each stretch. One that is not yet full goes with the one before."""
        full, over = divmod(self.count, self.width)
        means = [each / self.width for each in self.sums[:full]]
        if over:
            means[-1] = sum(self.sums[-2:]) / (self.width + over)
        return means

    @property
    def change(self) -> tuple[int, float, float] | None:
        """So many figures, and the means of the first and the last so many. None if too soon."""
        count = min(self.count // 2, MOST_COMPARED)
        if count < FEWEST_COMPARED:
            return None
        return count, sum(self.first[:count]) / count, sum(self.last[-count:]) / count
