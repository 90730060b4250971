"""What builds the Windows and Linux downloads. Start at build.py."""
