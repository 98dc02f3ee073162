// Renders DOT files and packs the pictures, as `stpe view` does, for the book.
// Usage: pack-pictures GRAPH [FRAME...]
#include <stdio.h>

#include "view/frame_batch.h"
#include "view/graphviz.h"
#include "view/pictures.h"

static bool add_files(char **paths, int count, text *out) {
  for (int i = 0; i < count; i++) {
    FILE *file = fopen(paths[i], "r");
    if (!file) {
      perror(paths[i]);
      return false;
    }
    text_add_file(out, file);
    fclose(file);
  }
  return true;
}

int main(int argc, char **argv) {
  text graph = {0}, frames = {0}, svg = {0}, said = {0};
  bool drawn = argc > 1 && add_files(argv + 1, 1, &graph) &&
               add_files(argv + 2, argc - 2, &frames) &&
               render_svg(&graph, &svg, &said) &&
               render_frames(&frames, &svg, &said);
  packer *pictures = packer_new();
  pack_pictures(pictures, &svg);
  if (drawn)
    write_pictures_json(pictures, &said);
  fprintf(drawn ? stdout : stderr, drawn ? "%s" : "%s\n", text_string(&said));
  packer_free(pictures);
  text_free(&graph);
  text_free(&frames);
  text_free(&said);
  return !drawn || fflush(stdout) != 0;
}
