file-not-text = The file is not text. Save it as “plain text” and upload it again.
