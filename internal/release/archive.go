package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"time"
)

// entry is a file in an archive.
type entry struct {
	name string // with slashes
	mode fs.FileMode
	data []byte
}

// stamp is the time of every entry, so that an archive does not depend on when it was made.
var stamp = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// pack makes the kind of archive that a target's users expect, with the entries in one folder.
func pack(folder string, t target, entries []entry) (name string, data []byte, err error) {
	write, extension := writeTar, ".tar.gz"
	if t.system == "windows" {
		write, extension = writeZip, ".zip"
	}
	var archive bytes.Buffer
	err = write(&archive, folder, entries)
	return folder + extension, archive.Bytes(), err
}

func writeTar(w io.Writer, folder string, entries []entry) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, e := range entries {
		if err := archive.WriteHeader(&tar.Header{Name: folder + "/" + e.name, Mode: int64(e.mode), Size: int64(len(e.data)), ModTime: stamp}); err != nil {
			return err
		}
		if _, err := archive.Write(e.data); err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, folder string, entries []entry) error {
	archive := zip.NewWriter(w)
	for _, e := range entries {
		header := &zip.FileHeader{Name: folder + "/" + e.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(e.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
