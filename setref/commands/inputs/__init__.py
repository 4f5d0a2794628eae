"""What commands read: files, a new game's players and rules, photos and cameras."""
