"""The networks of face_multiview, from the smallest to the largest, each trained on what the one before passes."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from cascade.model.multiview.model import Layer
from recipes.face_networks.fitting import (
    Labels,
    NetworkRecipe,
    create_network,
    filter_backgrounds,
    fit_network,
    remove_labelled,
)
from recipes.face_networks.pyramids import ImagePyramids
from recipes.face_networks.sampling import Boxes, PatchLayout, draw_samples
from recipes.face_networks.warm_start import load_grey_layers

_LAYERS = (
    ((16, 2, 1), (32, 3, 2), (32, 0, 1)),
    ((16, 2, 1), (32, 3, 2), (32, 3, 1), (48, 0, 1)),
    ((16, 2, 1), (32, 3, 2), (48, 3, 1), (48, 3, 1), (64, 3, 1), (96, 0, 1)),
)
NETWORKS = (
    NetworkRecipe(PatchLayout(16, 1.5, 0.1, 0.2, 0.15), _LAYERS[0], 18_000, pass_fraction=0.2),
    NetworkRecipe(PatchLayout(24, 1.6, 0.08, 0.17, 0.06), _LAYERS[1], 30_000),
    NetworkRecipe(PatchLayout(40, 1.7, 0.055, 0.12, 0.01), _LAYERS[2], 16_000, scores_overlap=True),
)
"""The last has the shape of the grey refinement network, from which it starts."""
_CALIBRATION_SAMPLES = 300


def train_networks(
    recipes: Sequence[NetworkRecipe],
    pyramids: ImagePyramids,
    labels: Labels,
    candidates: Boxes,
    grey_layers: Sequence[Layer],
    checkpoints: Path,
) -> Iterator[tuple[nn.Sequential, Tensor]]:
    """Yield each trained network, with sample inputs for its quantisation.

    `candidates` are the proposer's. A network that is already in the directory `checkpoints` is not trained again.
    """
    backgrounds = remove_labelled(candidates, labels.boxes)
    for index, recipe in enumerate(recipes):
        torch.manual_seed(index)
        network, path = create_network(recipe), checkpoints / f"network{index}.pt"
        faces = labels.weights.multinomial(_CALIBRATION_SAMPLES, replacement=True)
        others = backgrounds.select(torch.randint_like(faces, len(backgrounds.images)))
        inputs, _ = draw_samples(pyramids, recipe.layout, labels.boxes.select(faces), labels.landmarks[faces], others)
        if path.exists():
            network.load_state_dict(torch.load(path))
        else:
            print(f"network {index}: {len(backgrounds.images):,} false candidates", flush=True)
            if recipe is recipes[-1]:
                load_grey_layers(network, grey_layers, inputs)
            fit_network(network, recipe, pyramids, labels, backgrounds)
            torch.save(network.state_dict(), path)
        yield network.eval(), inputs
        if recipe.pass_fraction < 1:
            backgrounds = filter_backgrounds(network, recipe, pyramids, labels, backgrounds)
