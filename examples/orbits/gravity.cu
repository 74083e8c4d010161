#include "gravity.cuh"

__device__ void advance(Body *body, double seconds) {
  const double distance = sqrt(pow(body->place.x, 2) + pow(body->place.y, 2));
  const double pull = seconds * pow(distance, -3);
  body->speed = {body->speed.x - pull * body->place.x, body->speed.y - pull * body->place.y};
  body->place = {body->place.x + seconds * body->speed.x, body->place.y + seconds * body->speed.y};
}
