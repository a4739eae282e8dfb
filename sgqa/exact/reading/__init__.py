"""From a question to queries: mend typos, tag the words with a network, and build the valid trees."""
