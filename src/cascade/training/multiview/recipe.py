"""The settings of a multi-view training run."""

from dataclasses import dataclass

from cascade.base import checks
from cascade.training.boosted.recipe import Recipe


@dataclass(frozen=True, kw_only=True)
class MultiviewRecipe:
    """The training configuration. The defaults suit any object, from about 50 examples up."""

    mirror: bool = True
    """Whether the object's mirror image is the object too."""
    roll: float = 9.0
    """The usual random rotation of examples, in degrees; a third get 2.5 times that. From 90 up, any angle."""
    brightness: tuple[float, float] | None = None
    """A range of light to train across, as `cascade.light.relight` counts it."""
    relit_share: float = 0.25
    """With `brightness`, the fraction of samples that go through the camera model."""
    steps: int | None = None
    """Batches for the refining network; all else is sized to match. None: by the number of examples."""
    window: tuple[int, int] | None = None
    """The usual box on a level. None: the examples' median shape, with about 130 pixels."""
    sizes: tuple[int, int] | None = None
    """The minimum and maximum width to search by default, 0 for no maximum. None: around the examples'."""
    proposal_rate: float = 0.04
    """The fraction of windows that the proposer passes on. Lower is faster, and finds less."""
    leniency: int = 0
    """The proposer's threshold decrement per octave of size. About 23 doubles the fraction that passes."""
    screening_rate: float = 0.25
    """The fraction of those that the filter network passes on."""
    false_alarms: float | None = None
    """False detections in a validation image, on average, at the default threshold. None: for the best F1."""
    seed: int = 0

    def __post_init__(self) -> None:
        make_tone_recipe(self)
        if not 0 <= checks.check_number("roll", self.roll) <= 360:
            raise ValueError(f"roll must be from 0 to 360, got {self.roll!r}")
        if self.steps is not None and checks.check_integer("steps", self.steps, minimum=20) > 10**6:
            raise ValueError(f"steps must be at most 1,000,000, got {self.steps!r}")
        for name in "proposal_rate", "screening_rate":
            if checks.check_number(name, getattr(self, name), above=0) > 1:
                raise ValueError(f"{name} must be at most 1, got {getattr(self, name)!r}")


def make_tone_recipe(recipe: MultiviewRecipe, averaged: float = 1) -> Recipe:
    """Return the tone curve settings for samples whose pixels each average `averaged` noisy image pixels."""
    light = recipe.brightness and (recipe.brightness[0] * averaged, recipe.brightness[1] * averaged)
    return Recipe(brightness=light, relit_share=recipe.relit_share, seed=recipe.seed)
