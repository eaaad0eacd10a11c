# Shortened. `gcloud iam roles describe ROLE` prints a role in full.
- name: roles/storage.objectViewer
  includedPermissions:
    - storage.objects.get
    - storage.objects.list
- name: roles/storage.objectAdmin
  includedPermissions:
    - storage.objects.create
    - storage.objects.delete
    - storage.objects.get
    - storage.objects.list
    - storage.objects.update
