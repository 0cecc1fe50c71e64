"""The shipped models. NOTICE gives their authors and terms."""
