runtime: nodejs
description: Bylaw's recommended policies, and two of our own
