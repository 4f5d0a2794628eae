"""What commands read: files, the names and rules of a start, photos and cameras."""
