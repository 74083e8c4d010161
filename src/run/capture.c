#include "run/capture.h"

enum { MOST_IN_MEMORY = 1 << 18 };

typedef struct {
  size_t stream, size;
} Record;

static void spill(Capture *capture) {
  if (!capture->older)
    capture->older = os_open_scratch();
  FILE *file = capture->older;
  capture->file_is_full =
      !file || fwrite(capture->newer.data, 1, capture->newer.size, file) != capture->newer.size || fflush(file) != 0;
  if (!capture->file_is_full) {
    capture->in_file += capture->newer.size;
    capture->newer.size = 0;
  }
}

void capture_add(void *receiver, int stream, Span bytes) {
  Capture *capture = receiver;
  Record record = {(size_t)stream, bytes.size};
  buffer_add(&capture->newer, (Span){(const char *)&record, sizeof record});
  buffer_add(&capture->newer, bytes);
  if (capture->newer.size > MOST_IN_MEMORY && !capture->file_is_full)
    spill(capture);
}

void capture_read(Capture *capture, Receive *receive, void *receiver) {
  Record record;
  Buffer bytes = {0};
  if (capture->older)
    rewind(capture->older);
  for (uint64_t at = 0; at < capture->in_file && fread(&record, sizeof record, 1, capture->older);
       at += sizeof record + record.size) {
    bytes.size = 0;
    char *room = buffer_extend(&bytes, record.size);
    receive(receiver, (int)record.stream, (Span){room, fread(room, 1, record.size, capture->older)});
  }
  buffer_release(&bytes);
  for (size_t at = 0; at < capture->newer.size; at += sizeof record + record.size) {
    memcpy(&record, capture->newer.data + at, sizeof record);
    receive(receiver, (int)record.stream, (Span){capture->newer.data + at + sizeof record, record.size});
  }
}

static void show(void *receiver, int stream, Span bytes) {
  (void)receiver;
  FILE *file = stream == STREAM_OUT ? stdout : stderr;
  fwrite(bytes.data, 1, bytes.size, file);
  fflush(file);
}

void capture_show(Capture *capture) {
  capture_read(capture, show, NULL);
}
