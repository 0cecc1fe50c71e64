"""Names of live sources. This module does not import PyAV."""

import os
import re

_LIVE_SOURCE = re.compile(r"camera:\d+\Z|[a-z][a-z0-9+]+://", re.IGNORECASE)
_SECRET_PARAMETER = re.compile(r"(?<=[?&/;_])(\w*?(?:pas\w*|pwd?|token|key|secret|auth\w*|sig\w*)=)[^&]*", re.I)
_USER_INFO = re.compile(r"://[^/?]*@")
_UNESCAPED_USER_INFO = re.compile(r"://.*@", re.DOTALL)  # Users do not percent-encode the "/" or "?" in a password.


def is_live_source(source: object) -> bool:
    """Return whether `source` is a string of the form `camera:N` or `SCHEME://...` that is not an existing path."""
    return isinstance(source, str) and bool(_LIVE_SOURCE.match(source)) and not os.path.lexists(source)


def redact_url(source: str) -> str:
    """Remove the user information and the values of secret parameters from a URL. Other text is returned as is."""
    if not is_live_source(source):
        return source
    return _UNESCAPED_USER_INFO.sub("://", _SECRET_PARAMETER.sub(r"\1***", _USER_INFO.sub("://", source)))
