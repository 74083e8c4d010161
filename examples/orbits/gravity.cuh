#pragma once

struct Body {
  double2 place, speed;
};

// Moves a body that circles a unit mass at the origin.
__device__ void advance(Body *body, double seconds);
