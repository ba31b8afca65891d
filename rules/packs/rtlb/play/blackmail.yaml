holder: blackmail-material
secret: dark-secret
draws_per_level: 1
caution: You know these things, but have no proof of them yet.
