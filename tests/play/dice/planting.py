def plant(table, joan, secret):
    return {}
