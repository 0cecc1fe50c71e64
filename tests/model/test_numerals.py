import numpy as np

from cascade.model.boosted._numerals import parse_numbers
from cascade.model.boosted.numerals import parse_numeral


def test_parse_numbers_matches_python_after_rounding_to_float32():
    rng = np.random.default_rng(0)
    singles = np.float32(rng.normal(size=2000) * 10.0 ** rng.integers(-12, 12, 2000))
    halfway = (singles.astype(float) + np.nextafter(singles, np.inf)) / 2
    values = np.concatenate([singles, halfway, np.nextafter(halfway, np.inf), np.nextafter(halfway, -np.inf)])
    words = [format(value, style) for value in values.tolist() for style in (".16e", ".18e", ".20e", ".8e", "", ".9f")]
    words += ["-0.", "0", "4294967295", "-2147483648", "1e5", "1.e+00", "1e-100", "1E-02", "9" * 19, "9" * 20]
    parsed, counts = parse_numbers([" ".join(words)], lambda word, _: parse_numeral(word))
    assert counts.tolist() == [len(words)]
    assert np.float32(parsed).tobytes() == np.float32([float(word) for word in words]).tobytes()
    assert parsed[-8:-6].tolist() == [2**32 - 1, -(2**31)]
