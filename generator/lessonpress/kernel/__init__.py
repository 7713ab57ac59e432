"""What runs both in the build and in the browser. It imports only the standard library."""
