// Owning wrappers for the OpenGL objects that the renderer uses. The context must be current
// whenever one is created, used or destroyed.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>

#include <glad/gl.h>

#include <linepick/raster/image.hpp>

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

// An array of 16-byte texels, which a shader reads through shaders/data_texture.glsl.
class DataTexture {
 public:
  // Replaces the first texels, and binds the texture to the unit.
  void upload(std::span<const std::byte> bytes, GLint unit);

 private:
  Texture texture_;
  GLsizei rows_ = 0;
};

class ShaderProgram {
 public:
  // Puts a `#version` line and the `defines` in front of both sources. Throws an Error with the
  // driver's messages if they do not compile.
  ShaderProgram(std::string_view vertex, std::string_view fragment,
                std::initializer_list<std::string_view> defines);
  ShaderProgram(const ShaderProgram&) = delete;
  ShaderProgram& operator=(const ShaderProgram&) = delete;
  ~ShaderProgram() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }
  // Sets a uniform of one to four floats. The program must be in use.
  void set(const char* uniform, std::initializer_list<double> values) const;
  void set_texture(const char* uniform, GLint unit) const {
    glUniform1i(glGetUniformLocation(id_, uniform), unit);
  }

 private:
  GLuint id_ = glCreateProgram();
};

// A render target: a texture of premultiplied RGBA with its framebuffer. It starts out transparent.
// All regions are in whole pixels.
class Target {
 public:
  explicit Target(PixelSize size);

  PixelSize size() const { return size_; }
  GLuint texture() const { return texture_.id(); }
  GLuint framebuffer() const { return framebuffer_.id(); }

  // Directs drawing to this target, and scissors it to the region.
  void bind(const Box& region) const;
  void clear(const Box& region) const;
  // Overwrites the region with rows of `Color`, which begin `stride` pixels apart.
  void upload(const Box& region, const void* colors, std::size_t stride) const;
  void copy_from(const Target& other, const Box& region) const;
  // Clears the depth buffer to 0, and creates it on the first call. The target must be bound.
  void clear_depth();

 private:
  PixelSize size_;
  Texture texture_;
  Framebuffer framebuffer_;
  Renderbuffer depth_;
  bool has_depth_ = false;
};

// Turns on blending for premultiplied colours. `GL_FUNC_ADD` gives "source over".
void enable_blending(GLenum equation);

// Rounds a box outwards to whole pixels.
Box whole_pixels(const Box& box);

}  // namespace linepick::gl
