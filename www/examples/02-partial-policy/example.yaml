title: Who gains access to the bucket?
topic: Config Connector
blurb: An IAMPartialPolicy changes. Rules judge each binding, and the Access view compares the two versions.
try: In the Access view, see what is gained and lost, and ask whether user:ben@example.com can storage.objects.delete on StorageBucket/invoices.
expect:
  - pass company-members-only invoice-access
  - fail company-members-only invoice-access
  - pass company-members-only invoice-access
