name: local_files
profile: local_files
