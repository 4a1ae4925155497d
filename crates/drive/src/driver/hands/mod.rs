//! Steering and pedals.
