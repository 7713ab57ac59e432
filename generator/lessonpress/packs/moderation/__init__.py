"""The moderation kit: blind samples, their commentary, and the page for a meeting."""
