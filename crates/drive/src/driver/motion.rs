//! How a car is moving.
