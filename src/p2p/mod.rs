//! Point-to-point: matching, protocols, requests, progress and the wait loop.
