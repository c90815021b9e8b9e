// OpenGL objects that delete themselves. Each needs its context to be current, for all of its life.
#pragma once

#include <span>
#include <string_view>

#include <glad/gl.h>

#include <linepick/backdrop/raster/image.hpp>

namespace linepick::gl {

template <PFNGLGENBUFFERSPROC& Make, PFNGLDELETEBUFFERSPROC& Delete>
class Object {
 public:
  Object() { Make(1, &id_); }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() { Delete(1, &id_); }

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

class ShaderProgram {
 public:
  // The `variants` are defined in both shaders. Throws an Error with the driver's complaint.
  ShaderProgram(std::string_view vertex, std::string_view fragment,
                std::initializer_list<std::string_view> variants);
  ShaderProgram(const ShaderProgram&) = delete;
  ShaderProgram& operator=(const ShaderProgram&) = delete;
  ~ShaderProgram() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }
  void set(const char* uniform, std::initializer_list<double> values) const;
  void set_texture(const char* uniform, GLint unit) const {
    glUniform1i(glGetUniformLocation(id_, uniform), unit);
  }

 private:
  GLuint id_ = glCreateProgram();
};

// An RGBA texture to draw into. It starts out transparent.
class Target {
 public:
  explicit Target(PixelSize size);

  PixelSize size() const { return size_; }
  GLuint texture() const { return texture_.id(); }
  GLuint framebuffer() const { return framebuffer_.id(); }

  // Drawing goes here from now on, and only into the region, which is in whole pixels.
  void bind(const Box& region) const;
  void clear(const Box& region) const;
  // With a colour for each pixel, top row first.
  void fill(std::span<const Color> pixels) const;
  // Only a part, in whole pixels, from rows that begin so many pixels apart.
  void fill(const Box& part, const void* colors, std::size_t stride) const;
  void copy_from(const Target& other, const Box& region) const;
  // The depth buffer is made when it is first asked for. The target must be bound.
  void clear_depth();

 private:
  PixelSize size_;
  Texture texture_;
  Framebuffer framebuffer_;
  Renderbuffer depth_;
  bool has_depth_ = false;
};

// The pixels that a box touches.
Box whole_pixels(const Box& box);

}  // namespace linepick::gl
