work-died = The calculation was cut short, perhaps for lack of memory. Nothing changed: try again.
stopping = The bot is shutting down, and nothing changed. Do it again when it is back.
interrupted = The bot shut down before it could answer. Your action was done whole or not at all: when it is back, see `/history`.
