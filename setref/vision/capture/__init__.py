"""Getting frames: from a camera, watched by a process of its own, or from a recording."""
