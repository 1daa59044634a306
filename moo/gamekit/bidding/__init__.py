"""Games of bidding on hidden dice. Each completes `BiddingGame` with the rules of its `Variant`."""
