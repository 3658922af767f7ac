"""What is kept between runs: the store, the profiles and their settings."""
