// An empty module, which measures Node's start-up time.
