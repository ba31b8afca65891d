module: contingency-envelopes
decoy: Nothing happens. Carry on.
