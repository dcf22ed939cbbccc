# What --init changes in the configuration of the neural model that it starts from.
epochs: 2
learning_rate: 0.002
