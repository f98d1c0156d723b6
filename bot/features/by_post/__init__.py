"""Playing over days: reminders, deadlines, and the rolls written in a post."""
