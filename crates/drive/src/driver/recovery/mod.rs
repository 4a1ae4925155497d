//! Getting going again.
